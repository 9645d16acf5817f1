import type { NextAuthOptions } from 'next-auth';
import type { OAuthConfig } from 'next-auth/providers/oauth';
import { fetchUser, type GitHubUser } from '@/lib/github/users';
import { log } from '@/lib/log';
import { settings } from '@/lib/settings';
import { onSite } from './paths';
import { recordSignIn } from './sign-in';
import { usesSecureCookies } from './viewer';

const TOKEN_TIMEOUT_MS = 20_000;

/** next-auth reports every error alike, so GitHub's limit on sign-ins travels on to `signIn` in place of the tokens. */
function unlessLimited(error: { response?: { statusCode?: number; body?: unknown } }): { limited: true } {
  const { statusCode, body } = error.response ?? {};
  if (statusCode !== 429 && !(statusCode === 403 && /rate limit/i.test(JSON.stringify(body ?? '')))) throw error;
  log.warn({ status: statusCode }, 'GitHub is limiting sign-ins');
  return { limited: true };
}

/** next-auth's own GitHub provider names github.com, and asks for e-mail addresses that Forklab does not want. */
function gitHubProvider(): OAuthConfig<GitHubUser> {
  const { url, clientId, clientSecret } = settings().github;
  return {
    id: 'github',
    name: 'GitHub',
    type: 'oauth',
    clientId,
    clientSecret,
    client: { token_endpoint_auth_method: 'client_secret_post' },
    issuer: `${url}/login/oauth`,
    authorization: { url: `${url}/login/oauth/authorize`, params: { scope: '' } },
    token: {
      url: `${url}/login/oauth/access_token`,
      request: async ({ client, provider, params, checks }) => ({
        tokens: await client.oauthCallback(provider.callbackUrl, params, checks).catch(unlessLimited),
      }),
    },
    userinfo: {
      request: async ({ tokens }) =>
        (tokens.limited ? { id: 'limited' } : { ...(await fetchUser(tokens.access_token ?? '')) }) as object,
    },
    checks: ['state', 'pkce'],
    httpOptions: { timeout: TOKEN_TIMEOUT_MS },
    profile: ({ id }) => ({ id }),
  };
}

/** The session cookie holds the person's id and nothing else. Their tokens stay in the database. */
export function authOptions(): NextAuthOptions {
  const { secret, url } = settings();
  return {
    secret,
    providers: [gitHubProvider()],
    useSecureCookies: usesSecureCookies(),
    pages: { signIn: '/sign-in', error: '/sign-in', signOut: '/account' },
    // next-auth's details of a failure can hold tokens.
    logger: {
      error: (code, details) => log.warn({ code, reason: details.message }, 'sign-in failed'),
      warn: (code) => log.warn({ code }, 'sign-in is misconfigured'),
    },
    callbacks: {
      async signIn({ profile, account }) {
        if (account?.limited) return '/sign-in?error=Limited';
        if (!account?.access_token) return false;
        const token = {
          access: account.access_token,
          refresh: account.refresh_token,
          expiresAt: account.expires_at ? new Date(account.expires_at * 1000) : undefined,
        };
        // next-auth would put the text of an error into the address bar.
        return recordSignIn(profile as GitHubUser, token).then(
          () => true,
          (error: Error) => {
            log.error({ kind: error.name }, 'could not save a sign-in');
            return '/sign-in?error=Database';
          },
        );
      },
      redirect: ({ url: target }) => onSite(target, url),
    },
  };
}
