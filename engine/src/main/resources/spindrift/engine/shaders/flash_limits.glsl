// The factors that keep a flash from washing out the image: for the light that bolts cast, and for the bolts.
// flash_limit.comp writes them.
layout(std140, binding = 0) uniform FlashLimits {
    float flashLimit;
    float boltLimit;
};
