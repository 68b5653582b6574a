import { describe, expect, it } from "vitest";
import { shipped } from "../testing/content.ts";
import { ADA, BAND } from "../testing/expedition.ts";
import { approveReport, fileReport, isWebLink, MAX_LINK, MAX_REPORT, MAX_REPORTS, strikeReport } from "./reports.ts";
import { company } from "./testing/company.ts";

const ATTIC = { title: "The attic door", text: "We went in.\n\nMost of us came out." };

describe("a play report", () => {
  it("gives 100 XP once, on the GM's approval, whatever her prime requisites", async () => {
    const { ann, gm, give, set, sheet } = company();
    give(ADA, shipped("fighter"));
    set(ADA, { "abilities.str": 18 });
    const filing = await ann.start(fileReport, ADA, ATTIC);
    const [{ id, ...report }] = sheet(BAND).reports;
    expect(report).toMatchObject({ ...ATTIC, author: ADA });
    expect((await ann.start(approveReport, BAND, { id })).result).toMatch(/GMOnly/);

    const approval = await gm.start(approveReport, BAND, { id });
    expect((await gm.start(approveReport, BAND, { id })).result).toMatch(/Refused.Approved/);
    expect((await ann.start(fileReport, ADA, { ...ATTIC, title: "Again" })).result).toMatch(/Refused.Repeat/);
    expect(await ann.undo(filing)).toMatch(/UndoMissing/);
    expect([sheet(ADA).xp, sheet(BAND).reports.length]).toEqual([100, 1]);

    await gm.undo(approval);
    expect([sheet(ADA).xp, sheet(BAND).unapproved]).toEqual([0, [{ id }]]);
    await gm.start(strikeReport, BAND, { id });
    expect(sheet(BAND)).toMatchObject({ reports: [], unapproved: [] });
  });

  it("fits in a request at its limit, and is refused one over", async () => {
    const { ann } = company();
    const longest = {
      title: '"'.repeat(200),
      text: '"'.repeat(MAX_REPORT),
      link: "https://a.test/".padEnd(MAX_LINK, "a"),
    };
    expect((await ann.start(fileReport, ADA, longest)).result).toBe("done");
    const { result } = await ann.start(fileReport, ADA, { ...ATTIC, text: "a".repeat(MAX_REPORT + 1) });
    expect(result).toBe("Report.Refused.TooLong(10001, 10000)");
  });

  it("may be a link alone, to the web and nowhere else", async () => {
    const { ann } = company();
    const file = async (link: string) => (await ann.start(fileReport, ADA, { title: "Elsewhere", link })).result;
    expect(await file(" HTTP://blog.test/a?b=c#d ")).toBe("done");
    expect(await file("")).toBe("Report.Refused.Empty");
    expect(await file("javascript:alert(1)//https://")).toMatch(/BadLink/);
    const bad = ["data:text/html,a", "file:///a", "//a.test", "a.test", "https://", "https:///a", "https://a.test/b c"];
    expect([...bad, "https://a.test/".padEnd(MAX_LINK + 1, "a")].filter(isWebLink)).toEqual([]);
  });

  it("needs the house rule, a party, and room in its chronicle", async () => {
    const { ann, table, set } = company();
    const file = async () => (await ann.start(fileReport, ADA, ATTIC)).result;
    set(BAND, { reports: Array.from({ length: MAX_REPORTS }, (_, id) => ({ id: String(id), author: ADA })) });
    expect(await file()).toMatch(/Refused.Full/);
    set(BAND, { members: [] });
    expect(await file()).toMatch(/NoParty/);
    table.settings.playReports = false;
    expect(await file()).toMatch(/Refused.Off/);
  });
});
