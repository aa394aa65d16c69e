/** What a level's looks say of its marks. A `GraphLevel` and a `RuleLevel` add its states. */
export class LevelBase {
  /** @param {LevelData} data @param {Pictures} pictures */
  constructor(data, pictures) {
    this.data = data;
    this.pictures = pictures;
  }

  /** @param {Mark} mark */
  lookOf(mark) {
    return this.pictures.looks[mark[4]];
  }

  /** @param {Mark} mark */
  isAgent(mark) {
    return this.lookOf(mark).role === "agent";
  }
}
