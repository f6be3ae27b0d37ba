export { bareSpec, type Chart, specOf } from "./chart.js";
export { type HistoryPoint, historyChart } from "./history.js";
export { drawChart, renderChart } from "./render.js";
