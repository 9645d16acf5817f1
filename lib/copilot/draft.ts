import type { Node } from './parse/node';
import type { Place } from './places/place';
import { finding, type RuleId } from './rules';
import { type Finding, type Meaning, type PerSurface, SURFACES, type Substance, type Surface } from './types';

/** Something that a file names, and that only the rest of the repository can confirm. */
export interface Reference {
  type: 'handoff' | 'subagent' | 'agent' | 'skill' | 'script' | 'server-script' | 'link' | 'server' | 'glob';
  target: string;
  line: number;
  surfaces: readonly Surface[];
  /** A script that the command starts by its own name. */
  direct?: boolean;
  /** What to report if it does resolve. */
  otherwise?: Finding;
}

const MAX_FINDINGS_PER_RULE = 10;
const MAX_REFERENCES = 200;

export function perSurface<T>(make: (surface: Surface) => T): PerSurface<T> {
  return { vscode: make('vscode'), cli: make('cli'), cloud: make('cloud') };
}

/** What is known of one file while its rules run. */
export class Draft {
  readonly loads: Place['loads'];
  readonly findings: Finding[] = [];
  readonly references: Reference[] = [];
  readonly meaning: PerSurface<Meaning>;
  readonly names: string[];
  substance: Substance = 'empty';
  /** Where prose begins, in which a setting may be only an example. */
  proseLine = Number.POSITIVE_INFINITY;

  constructor(
    readonly path: string,
    readonly place: Place,
    readonly text: string,
  ) {
    this.loads = { ...place.loads };
    this.names = [place.stem];
    if (place.finding) this.findings.push(place.finding);
    this.meaning = perSurface(() => ({
      name: place.stem,
      header: {},
      keyLines: {},
      body: '',
      offered: false,
      userInvocable: false,
      targeted: true,
      handoffs: [],
      servers: [],
      hooks: [],
    }));
  }

  /** Those of the surfaces that find the file at all. */
  finders(surfaces: readonly Surface[] = SURFACES): Surface[] {
    return SURFACES.filter((surface) => surfaces.includes(surface) && this.place.loads[surface] !== false);
  }

  /** Reports a fault in the content. It concerns only surfaces that find the file, so a near miss has none. */
  report(rule: RuleId, line: number, surfaces: readonly Surface[], message: string, fix: string): void {
    const concerned = this.finders(surfaces);
    if (concerned.length > 0) this.add(finding(rule, line, concerned, message, fix));
  }

  add(found: Finding): void {
    const alike = this.findings.filter(({ rule }) => rule === found.rule);
    const repeated = alike.some(({ line, message }) => line === found.line && message === found.message);
    if (!repeated && alike.length < MAX_FINDINGS_PER_RULE) this.findings.push(found);
  }

  /** Takes back a finding that a later one explains better. */
  withdraw(rule: RuleId): void {
    const index = this.findings.findIndex((found) => found.rule === rule);
    if (index >= 0) this.findings.splice(index, 1);
  }

  get takesReferences(): boolean {
    return this.references.length < MAX_REFERENCES;
  }

  refer(reference: Reference): void {
    const surfaces = this.finders(reference.surfaces);
    if (surfaces.length > 0 && this.takesReferences) {
      this.references.push({ ...reference, surfaces });
    }
  }

  /** The CLI rejects the file. The cloud agent may well do so too, but its documentation does not say. */
  rejectOnCli(): void {
    this.loads.cli = false;
    this.loads.cloud &&= null;
  }

  setHeader(root: Node, surfaces: readonly Surface[] = SURFACES): void {
    const keyLines = Object.fromEntries(Array.from(root.fields ?? [], ([key, { line }]) => [key, line]));
    const header = root.fields ? (root.value as Meaning['header']) : {};
    for (const surface of surfaces) Object.assign(this.meaning[surface], { header, keyLines });
  }
}
