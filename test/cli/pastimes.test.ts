import { resolve } from "node:path";
import { expect, test } from "vitest";
import { commandLine } from "../support/command-line.ts";

async function table() {
  const cli = commandLine();
  await cli.json("new", "Tuesdays");
  await cli.json("add", "Ada", "--gold", "150");
  return cli;
}

test("the list says which pastimes are offered, and one is explained with its tiers", async () => {
  const { run } = await table();
  expect((await run("pastimes")).stdout).toMatch(/Offered.*stake=10\.\.1000.*Not offered.*spree/s);
  expect((await run("pastimes", "--as", "Ada")).stdout).not.toContain("spree");
  expect((await run("pastimes", "mingle")).stdout).toMatch(/by default commoners.*nobles: Nobles: 250 gp/s);
});

test("what is asked for wrongly is refused with its remedy, and changes nothing", async () => {
  const { run, json } = await table();
  const before = await json("status");
  const refusals = [
    ["gamble", "steak=50", "It asks for stake."],
    ["pit-fight", "stake=50", "It asks for nothing."],
    ["gamble", "stake=10,stake=20", "given twice"],
    ["gamble", "stake=200", "Ada has 150 gp, and it costs 200."],
    ["research", "books=0", "Give it as topic="],
    ["mingle", "among=kings", "commoners, burghers or nobles"],
  ];
  for (const [pastime, wishes, words] of refusals) {
    const { status, stderr } = await run("play", pastime, "--with", wishes);
    expect([status, stderr]).toEqual([1, expect.stringContaining(words)]);
  }
  expect(await json("status")).toEqual(before);
});

test("a terminal asks for real dice, and takes a choice by any of its words", async () => {
  const { terminal, json } = await table();
  await json("import", resolve("examples/pastimes/big-spender.yaml"));
  const { screen, ...end } = await terminal("play big-spender -a", "8\r", "a\r", "luck\r");
  expect(end).toEqual({ status: 0, unsent: [] });
  expect(screen).toMatch(/Ada pays 100 gp.*roll 2d6 \(The evening\).*Type a-useful-friend/s);
  expect((await json("status")).characters).toMatchObject([{ gold: 50, luck: 1 }]);
});
