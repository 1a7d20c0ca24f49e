import { expect, test } from "vitest";
import { readPastimeText, writePastimeText } from "../../src/formats/pastimes/index.ts";
import { SHIPPED } from "../../src/systems/pastimes/shipped/index.ts";
import { sit } from "../support/table.ts";

const { world } = (await sit()).campaign;

test.each(SHIPPED.map((pastime) => [pastime.id, pastime]))("%s is read back as it was written", (_, pastime) => {
  expect(readPastimeText(writePastimeText(pastime), world)).toEqual(pastime);
});
