// Types for the JSDoc in assets/. api.gen.d.ts is generated from openapi.yaml.
import type { components, paths } from "./api.gen.js";

type JsonOf<T> = T extends { content: { "application/json": infer Body } } ? Body : undefined;

declare global {
  type Schemas = components["schemas"];
  type Game = Schemas["Game"];
  type Tournament = Schemas["Tournament"];
  type Setup = Schemas["Setup"];
  /** It has a `setup` if `withSetup` derived it. */
  type Variant = Schemas["Variant"] & { setup?: Setup };
  type Side = Schemas["Side"];
  type EventAt<Target> = { currentTarget: Target };

  type ApiPath = keyof paths;
  type ApiMethod = "get" | "post" | "put" | "patch" | "delete";
  type Operation<P extends ApiPath, M extends ApiMethod> = paths[P][M];
  type RequestBody<O> = O extends { requestBody?: infer Body } ? JsonOf<NonNullable<Body>> : never;
  type RequestQuery<O> = O extends { parameters: { query?: infer Query } } ? Query : never;
  type Success<O> = O extends { responses: infer R } ? JsonOf<R[keyof R & (200 | 201 | 202 | 204)]> : never;
}
