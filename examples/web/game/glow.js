// Translucent glow for engines and gates.
import * as THREE from 'three';

/**
 * Returns a glowing material whose `strength` uniform scales its brightness.
 * @param {number} color
 * @param {string} falloff A GLSL expression of `vUv` and of `facing`, which is 0 edge-on and 1 face-on.
 */
export function glowMaterial(color, falloff) {
  return new THREE.ShaderMaterial({
    uniforms: { color: { value: new THREE.Color(color) }, strength: { value: 1 } },
    transparent: true,
    depthWrite: false,
    side: THREE.DoubleSide,
    vertexShader: `
      varying vec2 vUv;
      varying vec3 viewNormal, viewPoint;
      void main() {
        vUv = uv;
        viewNormal = normalMatrix * normal;
        viewPoint = (modelViewMatrix * vec4(position, 1)).xyz;
        gl_Position = projectionMatrix * vec4(viewPoint, 1);
      }`,
    fragmentShader: `
      uniform vec3 color;
      uniform float strength;
      varying vec2 vUv;
      varying vec3 viewNormal, viewPoint;
      void main() {
        float facing = abs(dot(normalize(viewNormal), normalize(viewPoint)));
        float amount = strength * max(${falloff}, 0.0) * exp(-length(viewPoint) * 0.002);
        gl_FragColor = vec4(color + amount * amount * 0.6, min(amount, 1.0));
        #include <colorspace_fragment>
      }`,
  });
}
