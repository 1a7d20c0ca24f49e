// The little that the tests ask of a browser, so that they are written once.

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A browser with one window. Clicks and keys are real input, which the engine itself turns into events. */
export interface Browser {
  resize(size: Size): Promise<unknown>;
  goTo(url: string): Promise<unknown>;
  /** The value of a JavaScript expression in the page. */
  evaluate<Value>(expression: string): Promise<Value>;
  click(point: Point): Promise<unknown>;
  /** A line break is the Enter key. */
  type(text: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  /** Resolves once the browser has gone, and its profile is free for another. */
  close(): Promise<unknown>;
}

export interface Launch {
  /** The folder in which the browser keeps everything. */
  readonly profile: string;
  /** The loopback port of the SOCKS proxy through which all its traffic must go. */
  readonly proxyPort: number;
  /** Hears what a page throws, and each breach of its content security policy. */
  onFault(text: string): unknown;
}

export interface Engine {
  readonly name: string;
  /** The programs that must be on the PATH. */
  readonly needs: readonly string[];
  launch(options: Launch): Promise<Browser>;
}
