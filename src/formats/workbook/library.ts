// The two calls of hucre that are used. A bundler keeps all of a package that is imported dynamically, so this file is.
export { formatValue, readXlsx } from 'hucre';
