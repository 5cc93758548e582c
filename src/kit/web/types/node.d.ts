// Empty, in place of Node.js's types: @exodus/bytes asks for them, and the page must not have them.
export {};
