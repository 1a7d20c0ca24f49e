import { describe, expect, it } from "vitest";
import { askOf } from "../../src/requests/index.ts";
import { draft } from "../support/pastimes.ts";
import { sit } from "../support/table.ts";

const PARTY = { heroes: { Ada: { gold: 100 }, Bo: { gold: 20 } } };
const look = async (table, command, input, as) =>
  (await askOf(table.campaign, table.viewer(as))("look", { command, input })).result;
const quote = (table, input, as) => look(table, "quote-pastime", input, as);

describe("a look", () => {
  it("stores nothing and wakes no listener", async () => {
    const table = await sit(PARTY);
    const { head } = table.campaign;
    let heard = 0;
    table.campaign.subscribe(() => heard++);
    expect((await look(table, "pastimes", {})).pastimes).toHaveLength(9);
    expect([table.campaign.head, heard]).toEqual([head, 0]);
  });

  it("is refused for a command that does something, and for one that is the GM's", async () => {
    const table = await sit(PARTY);
    await expect(look(table, "play", { pastime: "gamble" })).rejects.toThrow("does more than tell");
    await expect(look(table, "show-pastime", { pastime: "gamble" }, "Ada")).rejects.toThrow("Only the GM");
  });
});

describe("a quote", () => {
  it("shares a feast's cost, and says who cannot pay", async () => {
    const { terms } = await quote(await sit(PARTY), { pastime: "feast", with: { tier: 1 } });
    expect(terms.map(({ cost, short }) => [cost, short])).toEqual([
      [50, undefined],
      [50, "Bo has 20 gp, and it costs 50"],
    ]);
  });

  it("prices what is filled in so far, and names what is missing", async () => {
    const given = await quote(await sit(PARTY), { pastime: "train", heroes: ["Ada"], with: { days: 12 } });
    expect(given).toMatchObject({ missing: ["Subject"], takes: "12 days", terms: [{ cost: 12 }] });
  });

  it("keeps the form where an answer will not do, and says why", async () => {
    const given = await quote(await sit(PARTY), { pastime: "gamble", with: { stake: 5 } });
    expect(given).toMatchObject({ terms: [], asks: [{ name: "stake", min: 10, max: 1000 }] });
    expect(given.problem).toMatch(/Stake.*10/);
  });

  it("bounds an ask by the answers before it, in a draft that is the GM's alone", async () => {
    const table = await sit(PARTY);
    const asks = [
      { name: "days", kind: "number", min: 1, max: 9, default: 2 },
      { name: "casks", kind: "number", min: 1, max: "@days * 3", default: 1 },
    ];
    const input = { pastime: "test", draft: draft({ asks }), heroes: ["Ada"] };
    expect((await quote(table, input)).asks[1].max).toBe(6);
    expect((await quote(table, { ...input, with: { days: 5 } })).asks[1].max).toBe(15);
    await expect(quote(table, input, "Ada")).rejects.toThrow("GM");
  });

  it("names the values on a sheet that the pastime rolls on", async () => {
    const { uses } = await quote(await sit(PARTY), { pastime: "pit-fight" });
    expect(uses).toEqual(["gold", "str", "dex", "con", "hitDie"]);
  });
});

it("a player's view changes with what is offered to them, and not with what is kept from them", async () => {
  const table = await sit(PARTY);
  const listed = () => table.view("Ada").listed;
  const before = listed();
  await table.run("save-pastime", { pastime: draft({ offeredIn: [] }) });
  expect(listed()).toBe(before);
  await table.run("offer", { pastime: "test" });
  expect(listed()).not.toBe(before);
  await table.run("remove-pastime", { pastime: "test" });
  expect(listed()).toBe(before);
});
