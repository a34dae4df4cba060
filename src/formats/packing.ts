// The old name of `toLinkText`. Import it from `./link-text`.
export { toLinkText as pack } from './link-text';
