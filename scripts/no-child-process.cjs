// commander loads child_process for subcommands in other files. We have none, and it slows the start.
module.exports = {};
