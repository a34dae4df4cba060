// What the build reads from the project's sources. `readFork` bundles and runs this for each build.
export { validSettings } from '../../formats/settings';
export { ruleSetMazes } from '../../levels/lists';
export { TWISTS } from '../../maze/tiles';
export { RULE_SETS } from '../../rules/rule-sets';
export { site } from '../../site';
