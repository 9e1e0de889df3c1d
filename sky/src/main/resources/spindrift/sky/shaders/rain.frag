// Draws a streak of rain, soft at its sides and ends.

layout(location = 0) in vec2 within;
layout(location = 1) flat in vec4 light;
layout(location = 0) out vec4 streak;

void main() {
    vec2 falloff = max(1.0 - within * within, 0.0);
    streak = light * falloff.x * falloff.y * falloff.y;
}
