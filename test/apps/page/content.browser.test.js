import { expect, test } from "vitest";
import { fileOf, inChromium, openPage, PHONE } from "../../support/browser.js";

async function choose(tab, name, text) {
  await tab.page.locator("input[type=file]").setInputFiles(fileOf(name, text));
  await tab.sees(`Remove ${name}`);
}

inChromium("a new game in the page", () => {
  test("lays content files over each other, and its link keeps them", async () => {
    const tab = await openPage("#/new/small", PHONE);
    await choose(tab, "a.yaml", "boss: { name: “Boss, #2”, hp: 1 }");
    await choose(tab, "b.yaml", "boss: { damage: 3 }");
    await choose(tab, "c.yaml", "boss: { hp: 9 }");
    await tab.click("Remove b.yaml");
    await tab.click(/^Play$/);
    await tab.click("Menu");
    const link = await tab.copies(/link/i);
    await tab.go(link.slice(link.indexOf("#")));
    const { setup } = await tab.save();
    expect(setup.content.boss).toMatchObject({ name: "Boss, #2", hp: 9 });
    expect(setup.options.moreContent).toMatchObject([{ contentFile: "c.yaml" }]);
  });

  test("names the limit that a file or a seed is over", async () => {
    const tab = await openPage("#/new/small");
    await choose(tab, "big.yaml", `a: [${"1,".repeat(500_000)}]`);
    await tab.click(/^Play$/);
    await tab.sees("over the limit of 150,000");
    await tab.go("#/new/small");
    await tab.page.getByLabel("Seed").fill("7".repeat(5000));
    await tab.click(/^Play$/);
    await tab.sees("over the limit of 4,096 characters");
  });
});
