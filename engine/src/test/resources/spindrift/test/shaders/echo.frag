// Shows each float of its uniforms in a column of its own. There are more of them than a vertex shader can hand on.

uniform float unused;
uniform float one;
uniform vec2 two;
// The driver may drop its last element, which is named and has no effect.
uniform vec3 pair[3];
uniform vec4 many[5];
uniform mat3x2 lone;
uniform mat3x2 first[4];
uniform mat3x2 second[4];
uniform mat3x2 third[4];
uniform mat3x2 fourth[4];
uniform mat3x2 fifth[4];
uniform vec4 last;

layout(location = 0) out vec4 echo;

int column = 0;

void show(float value) {
    echo += vec4(column++ == int(gl_FragCoord.x) ? value : 0.0);
}

void show(vec2 values) {
    show(values.x);
    show(values.y);
}

void show(mat3x2 values) {
    show(values[0]);
    show(values[1]);
    show(values[2]);
}

void show(mat3x2 values[4]) {
    for (int i = 0; i < 4; i++) {
        show(values[i]);
    }
}

void main() {
    echo = vec4(0.0);
    show(one);
    show(two);
    show(pair[0].xy);
    show(pair[0].z);
    show(pair[1].xy);
    show(pair[1].z);
    vec3 ignored = pair[2];
    for (int i = 0; i < 5; i++) {
        show(many[i].xy);
        show(many[i].zw);
    }
    show(lone);
    show(first);
    show(second);
    show(third);
    show(fourth);
    show(fifth);
    show(last.xy);
    show(last.zw);
}
