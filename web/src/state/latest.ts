/** Runs one job at a time, and of those that pile up meanwhile only the latest. */
export class Latest {
  private queue = Promise.resolve();
  private jobs = 0;

  constructor(private readonly onProblem: (problem: unknown) => void) {}

  /** `isWanted` turns false once another job has come. */
  run(job: (isWanted: () => boolean) => Promise<void>): void {
    const number = ++this.jobs;
    const isWanted = () => number === this.jobs;
    this.queue = this.queue
      .then(() => (isWanted() ? job(isWanted) : undefined))
      .catch(this.onProblem);
  }
}
