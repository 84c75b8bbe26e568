// Starts npm and the installed tools through Node itself. On Windows their commands are `.cmd` files, which need a shell.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

export type Command = readonly [program: string, ...args: string[]];

/** The command of an installed package. */
export function tool(packageName: string, name = packageName): Command {
  const folder = resolve('node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as {
    bin: string | Record<string, string>;
  };
  return [process.execPath, join(folder, typeof bin === 'string' ? bin : bin[name])];
}

function findNpm(): Command {
  const { env, execPath, platform } = process;
  if (env.npm_execpath?.endsWith('npm-cli.js')) return [execPath, env.npm_execpath];
  return platform === 'win32'
    ? [execPath, join(dirname(execPath), 'node_modules/npm/bin/npm-cli.js')]
    : ['npm'];
}

export const npm = findNpm();

/** Runs a command on this terminal, and rejects unless it succeeds. */
export async function run([program, ...args]: Command, cwd = '.'): Promise<void> {
  const [code, signal] = await once(spawn(program, args, { cwd, stdio: 'inherit' }), 'exit');
  if (code !== 0)
    throw new Error(`Failed (${signal ?? `exit code ${code}`}): ${[program, ...args].join(' ')}`);
}
