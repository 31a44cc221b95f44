// Stands in for the polyfill that ahooks imports: every browser that runs this page has the real thing.
export default ResizeObserver;
