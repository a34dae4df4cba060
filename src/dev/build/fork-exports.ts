// The build reads these values from the project's sources. `readFork` bundles and runs this file.
export { packMistakes } from '../../formats/pack';
export { checkSettings, validSettings } from '../../formats/settings';
export { ruleSetMazes } from '../../levels/lists';
export { TWISTS } from '../../maze/tiles';
export { RULE_SETS } from '../../rules/rule-sets';
export { site } from '../../site';
