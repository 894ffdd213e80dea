/** `horsepath.programs.toolchain.machine.Recipe`, with the compiler's options worked out. Python's has none. */
type Recipe = {
  language: string;
  files: Record<string, string>;
  sources: string[];
  build: string;
  flags: string[];
  precompiled: string;
};
/** At a console the input is given a line at a time, and is also printed if it `echoes`. */
type RunLimits = { seconds: number; mostOutput?: number; isConsole?: boolean; echoes?: boolean };
type MachineQuestion =
  | { parse: { language: string; text: string } }
  | { compile: Recipe }
  | ({ run: Recipe; inputs: string[] } & RunLimits);
/** Gives the compiler more files for its /usr, as a .tar.xz. */
type Installation = { install: ArrayBuffer };
type RunStatus = "ok" | "crash" | "timeout" | "runaway" | "stack" | "memory" | "waiting";
/** `horsepath.programs.toolchain.machine.Run` */
type ProgramRun = { status: RunStatus; output: string; errors: string; seconds: number };
