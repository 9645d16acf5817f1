import { statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { packageRoot } from '@/lib/root';
import { singleton } from '@/lib/singleton';
import { listFiles } from './files';
import { DEFINITION_FILE, findWorkshops, loadWorkshop } from './load';
import type { Problem } from './problems';
import type { Workshop } from './schema';
import { HISTORY_FILE } from './starter';

/** A definition is looked at whenever it is asked for. Starters have many files and seldom change, so they wait this long. */
const STARTER_RECHECK_MS = 2_000;

interface Catalogue {
  /** The added sources, then a line for each definition. */
  definitionsStamp?: string;
  startersStamp?: string;
  startersCheckedAt: number;
  workshops: Workshop[];
  problems: Problem[];
}

const cached = singleton<Catalogue>('catalogue', () => ({ startersCheckedAt: 0, workshops: [], problems: [] }));

function addedSources(): string[] {
  return (process.env.FORKLAB_CONTENT ?? '').split(delimiter).filter(Boolean);
}

/** The folder of every workshop by its id: those that ship with Forklab, then those in FORKLAB_CONTENT. */
export function workshopFolders(): Map<string, string> {
  return findWorkshops(join(packageRoot(), 'content'), ...addedSources());
}

export function stampOf(files: string[]): string {
  const stamps = files.map((file) => {
    const stats = statSync(file, { throwIfNoEntry: false });
    return `${file} ${stats?.ctimeMs} ${stats?.size}`;
  });
  return stamps.join('\n');
}

function starterPaths(dir: string): string[] {
  const folders = [join(dir, 'starter'), join(dir, 'downloads')];
  return [join(dir, HISTORY_FILE), ...folders.flatMap((folder) => listFiles(folder).map((path) => join(folder, path)))];
}

function reload(catalogue: Catalogue, folders: Map<string, string>): void {
  const before = catalogue.workshops;
  catalogue.workshops = [];
  catalogue.problems = addedSources()
    .filter((source) => findWorkshops(source).size === 0)
    .map((path) => ({ path, line: 1, message: 'FORKLAB_CONTENT names this folder, but no workshop is in it.' }));
  for (const dir of folders.values()) {
    const { workshop, problems } = loadWorkshop(dir, folders);
    const last = before.find((it) => it.dir === dir);
    // A slip made in mid-cohort leaves the last good version running, and an unchanged one keeps what is cached for it.
    const running = !workshop || workshop.version === last?.version ? last : workshop;
    if (running) catalogue.workshops.push(running);
    catalogue.problems.push(...problems);
  }
  catalogue.workshops.sort((a, b) => a.order - b.order || a.title.localeCompare(b.title));
}

function current(): Catalogue {
  const catalogue = cached();
  const folders = workshopFolders();
  const dirs = [...folders.values()];
  const definitionsStamp = `${addedSources().join()}\n${stampOf(dirs.map((dir) => join(dir, DEFINITION_FILE)))}\n`;
  const edited = definitionsStamp !== catalogue.definitionsStamp;
  if (!edited && Date.now() - catalogue.startersCheckedAt < STARTER_RECHECK_MS) return catalogue;
  const startersStamp = stampOf(dirs.flatMap(starterPaths));
  if (edited || startersStamp !== catalogue.startersStamp) reload(catalogue, folders);
  return Object.assign(catalogue, { definitionsStamp, startersStamp, startersCheckedAt: Date.now() });
}

/** In the catalogue's order. */
export function listWorkshops(): Workshop[] {
  return current().workshops;
}

/** Every request asks for its workshop, so this looks at that one's definition alone while it can. */
function isFresh({ dir }: Workshop): boolean {
  const { definitionsStamp = '', startersCheckedAt } = cached();
  return (
    Date.now() - startersCheckedAt < STARTER_RECHECK_MS &&
    definitionsStamp.startsWith(`${addedSources().join()}\n`) &&
    definitionsStamp.includes(`\n${stampOf([join(dir, DEFINITION_FILE)])}\n`)
  );
}

export function getWorkshop(id: string): Workshop | undefined {
  const isIt = (workshop: Workshop): boolean => workshop.id === id;
  const known = cached().workshops.find(isIt);
  return known && isFresh(known) ? known : current().workshops.find(isIt);
}

/** Why a workshop is missing from the catalogue, or runs in its last good version. */
export function workshopProblems(): Problem[] {
  return current().problems;
}
