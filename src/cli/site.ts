// The static server's old path. Import it from `../server/http/site`.
export { fileNameOf, readSite, serveSite, type Site } from '../server/http/site';
