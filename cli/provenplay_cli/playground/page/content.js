// What the build put into the page: the addresses of the assets, the examples and the course.

const content = JSON.parse(document.getElementById("content").textContent);

export const { assets, course, courseOrder, exercises, exercisesToRun } = content;
export const examples = Object.fromEntries(content.examples);
for (const asset of Object.values(assets)) asset.address = new URL(asset.address, location.href).href;

// The first line of a file's docstring, or of a page of the course.
export const titleOf = (text) => text.match(/^(?:"""|# )(.+?)\.?(?:"""|$)/m)?.[1];
