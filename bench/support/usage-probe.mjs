// Loaded into a server, before it. It answers each message with what the process has used so far.
process.on("message", () => process.send(process.resourceUsage()));
process.on("disconnect", () => process.exit());
