/** The options and fixtures passed to every benchmark. */
export interface Setup {
  /** A temporary directory, deleted on exit. */
  tempDirectory: string;
  rounds: number;
  /** Also run the benchmarks that take minutes. */
  full?: boolean;
  moses2?: string;
  /** Moses's text files for the test sentences. */
  tables: () => Promise<string>;
  /** The production build of the app. */
  dist: () => string;
  /** The production build of the command. */
  command: () => string;
  moses?: string;
  fastAlign?: string;
  plot?: string;
}
