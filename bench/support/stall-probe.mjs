// Loaded into a server, before it. It answers each message with the longest that the event loop was held since the last.
const cpuMs = () => Object.values(process.cpuUsage()).reduce((sum, each) => sum + each) / 1000;

let longest = 0;
let [wallThen, cpuThen] = [performance.now(), cpuMs()];

setInterval(() => {
  const [wallNow, cpuNow] = [performance.now(), cpuMs()];
  // Time that other programs had the processor is not the server's doing.
  longest = Math.max(longest, Math.min(wallNow - wallThen, cpuNow - cpuThen));
  [wallThen, cpuThen] = [wallNow, cpuNow];
}, 1);

process.on("message", () => {
  process.send(longest);
  longest = 0;
});
