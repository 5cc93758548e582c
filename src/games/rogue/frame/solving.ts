// The solver of trials, for the command and the editor. It plays the rules, and shows no state.
export {
  SEARCH_SECONDS,
  type SearchProgress,
  solve,
  type Verdict,
} from "../rules/trials/solver.js";
