// The sky, its clouds and the haze that fades distant objects into it.
import * as THREE from 'three';
import { NOISE_GLSL } from './noise.js';

/** The unit vector towards the sun. */
export const SUN = new THREE.Vector3(-0.62, 0.37, -1).normalize();

export const SKY_GLSL = `
  const vec3 SUN = vec3(${SUN.toArray().map((value) => value.toFixed(5))});
  vec3 skyColor(vec3 ray) {
    float up = max(ray.y, 0.0);
    float toSun = 0.5 + 0.5 * dot(ray, SUN);
    vec3 horizon = mix(vec3(0.80, 0.46, 0.40), vec3(1.0, 0.52, 0.20), toSun * toSun);
    vec3 middle = mix(vec3(0.22, 0.40, 0.58), vec3(0.34, 0.44, 0.56), toSun * toSun);
    vec3 color = mix(middle, horizon, exp(-up * up * 16.0 - up * 2.0));
    color = mix(color, vec3(0.05, 0.17, 0.40), smoothstep(0.12, 0.85, up));
    return color + vec3(0.55, 0.27, 0.05) * pow(toSun, 36.0);
  }
  // Returns the colour and opacity of the haze in front of a point.
  vec4 hazeAt(vec3 point) {
    vec3 ray = point - cameraPosition;
    float range = length(ray);
    float density = 0.0005 + 0.0005 * exp(-max(point.y, 0.0) / 35.0);
    float amount = max(1.0 - exp(-range * density), smoothstep(1200.0, 2600.0, range));
    return vec4(mix(vec3(0.85, 0.5, 0.55), skyColor(ray / range), 0.45 + 0.55 * amount), amount);
  }`;

/** Returns the sky, which is drawn at the far plane of any camera. */
export function createSky() {
  const sky = new THREE.Mesh(new THREE.BoxGeometry(100, 100, 100), new THREE.ShaderMaterial({
    side: THREE.BackSide,
    depthWrite: false,
    vertexShader: `
      varying vec3 direction;
      void main() {
        direction = position;
        gl_Position = projectionMatrix * vec4(mat3(viewMatrix) * position, 1);
        gl_Position.z = gl_Position.w * 0.999999;
      }`,
    fragmentShader: `${NOISE_GLSL} ${SKY_GLSL}
      varying vec3 direction;
      float cloud(vec2 p) {
        const mat2 OCTAVE = mat2(1.9, 1.1, -1.1, 1.9);
        float sum = 0.0;
        for (float weight = 0.5; weight > 0.02; weight *= 0.5, p = OCTAVE * p + 7.0) sum += weight * noise(p);
        return sum;
      }
      void main() {
        vec3 ray = normalize(direction);
        float toSun = max(dot(ray, SUN), 0.0);
        vec3 color = skyColor(ray);
        vec2 p = ray.xz / (max(ray.y, 0.0) + 0.14) * vec2(0.9, 1.7) + vec2(31.0, 12.0);
        float density = cloud(p);
        float light = smoothstep(-0.07, 0.08, density - cloud(p + SUN.xz * 0.16));
        vec3 lit = mix(vec3(1.0, 0.62, 0.45), vec3(1.3, 0.85, 0.42), toSun * toSun);
        vec3 cloudColor = mix(mix(vec3(0.52, 0.31, 0.38), color, 0.3), lit, light);
        color = mix(color, cloudColor, 0.9 * smoothstep(0.52, 0.64, density) * smoothstep(0.02, 0.16, ray.y));
        color += vec3(1.0, 0.6, 0.22) * (1.6 * pow(toSun, 200.0) + 14.0 * smoothstep(0.9994, 0.9998, toSun));
        gl_FragColor = vec4(color, 1);
        #include <tonemapping_fragment>
        #include <colorspace_fragment>
        gl_FragColor.rgb += (noise(gl_FragCoord.xy - 0.5) - 0.5) / 255.0;
      }`,
  }));
  sky.frustumCulled = false;
  sky.renderOrder = 2;
  return sky;
}
