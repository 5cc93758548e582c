/** What a front end asks before something that cannot be taken back. */
export interface Question {
  readonly title: string;
  readonly warning: string;
}
