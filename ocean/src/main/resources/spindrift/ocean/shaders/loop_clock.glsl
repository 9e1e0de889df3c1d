// The action clock, which loops so that times stay exact in floats. Set by LoopClock.java.

const float LOOP_SECONDS = 1024.0;

// The fraction of the loop that has passed.
uniform float loopShare;
