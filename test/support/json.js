export const throughJson = (value) => JSON.parse(JSON.stringify(value));
