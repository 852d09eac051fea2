"""Scripts that let a test notice what the page does besides drawing."""

SOUND_SPY = """window.heard = 0; navigator.audioSession = {};
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () { heard++; start.call(this) };"""
