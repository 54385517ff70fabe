// What app.go puts before service-worker.js.
declare const release: {
  id: string;
  /** The page's fixed addresses. */
  screens: string[];
  /** The files without which it can't open. One whose name never changes has its version as a query. */
  needed: string[];
  /** The script of the other screens. */
  rest: string;
  catalogues: string[];
  /** Each catalogue, without what only `rest` says. */
  briefs: string[];
  page: string;
  headers: Record<string, string>;
};
