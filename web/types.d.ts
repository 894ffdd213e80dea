/** Filled in by the build: the packed files that the engine and the compiler start from. */
declare const ASSETS: Record<
  | "worker"
  | "wasm"
  | "stdlib"
  | PythonPart
  | "fullStdlib"
  | "clangWorker"
  | "clang"
  | "sysroot"
  | "precompiled",
  { file: string; size: number }
>;
/** The name of a part of the solver, and of the libraries that it uses. */
type PythonPart = `python${number}`;
/** Filled in by the build: the parts that each topic of `horsepath.bridge` needs. */
declare const TOPICS: Record<string, PythonPart[]>;

declare module "*.py" {
  const source: string;
  export default source;
}
declare module "*.c" {
  const source: string;
  export default source;
}
declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: any;
  export default createPyodideModule;
}

type Templates = typeof import("#words/board.json") &
  typeof import("#words/class.json") &
  typeof import("#words/code.json") &
  typeof import("#words/guide.json") &
  typeof import("#words/history.json") &
  typeof import("#words/homework.json") &
  typeof import("#words/judge.json") &
  typeof import("#words/learn.json") &
  typeof import("#words/marking.json") &
  typeof import("#words/moves.json") &
  typeof import("#words/practice.json") &
  typeof import("#words/shell.json") &
  typeof import("#words/tour.json") &
  typeof import("#words/watch.json");
type KeyOf<Name> = Name extends `${infer Key}.en` ? Key : never;
/** The key of one of the page's texts. */
type Key = KeyOf<keyof Templates>;
/** The same thing said in both languages. */
type Words = { en: string; zh: string };
/** A view's state. It is all strings, so a link, storage and Python take it as it is. */
type State = Readonly<Record<string, string>>;
/** What keeps a view's state. */
type Store = import("./state/store.js").Store;
/** What a board shows. */
type Scene = import("./board/scene.js").Scene;
/** The name of a function of `horsepath.bridge`. web/build/bridge_types.py declares `Bridge`. */
type Call = keyof Bridge.Replies;
/** What that function returns. */
type Reply<C extends Call> = Bridge.Replies[C];
/** The calls that return a `T`. */
type CallGiving<T> = { [C in Call]: Reply<C> extends T ? C : never }[Call];
/** Something that lit-html can render. */
type Markup = unknown;
