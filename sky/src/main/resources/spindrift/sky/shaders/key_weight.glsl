// The weight of one pair of keyframes. Light is additive, so a sky at any brightness of lightning is a weighted sum of
// the keyframes with no bolts and the same keyframes with the bolts at full strength.
#include "engine/flash_limits.glsl"

// A constant, and a factor on the flash's limit.
uniform vec2 keyWeights;

float keyWeight() {
    return keyWeights.x + keyWeights.y * flashLimit;
}
