// The JSON Schema of a pastime's file, for editors and other programs. It is made from the schema that the app checks with.
import * as z from "zod/mini";
import { wholePastimeSchema } from "../src/rules/pastime/schema.ts";

export function pastimeJsonSchema(): object {
  return {
    title: "A pastime for Small Hours",
    description: "The shape of the document. Small Hours also checks its formulas, names and tables as it imports it.",
    ...z.toJSONSchema(wholePastimeSchema(), { target: "draft-7", reused: "ref" }),
  };
}
