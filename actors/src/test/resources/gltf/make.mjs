// Writes the compressed files beside this script, with the formats' reference encoders. The tests do not run it.
// damaged-code-book.ktx2 is not from here: it is a pattern that libktx encoded as ETC1S, with byte 228 set to 127.
// It needs: npm install @gltf-transform/cli
import { Document, NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { draco, meshopt } from '@gltf-transform/functions';
import draco3d from 'draco3dgltf';
import { MeshoptEncoder } from 'meshoptimizer';
import sharp from 'sharp';

// Returns the saddle y = x z over the square from -1 to 1, as 4 by 4 quads. Its u is (x + 1) / 2.
function saddle() {
    const steps = [-1, -0.5, 0, 0.5, 1];
    const points = steps.flatMap((z) => steps.map((x) => [x, x * z, z]));
    const quads = points.map((_, i) => i).filter((i) => i % 5 < 4 && i < 20);
    const document = new Document();
    const buffer = document.createBuffer();
    const accessor = (type, array) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
    const attribute = (type, value) => accessor(type, new Float32Array(points.flatMap(value)));
    const primitive = document.createPrimitive()
        .setAttribute('POSITION', attribute('VEC3', (point) => point))
        .setAttribute('NORMAL', attribute('VEC3', ([x, , z]) => [-z, 1, -x].map((n) => n / Math.hypot(x, 1, z))))
        .setAttribute('TEXCOORD_0', attribute('VEC2', ([x, , z]) => [(x + 1) / 2, (z + 1) / 2]))
        .setIndices(accessor('SCALAR', new Uint16Array(quads.flatMap((i) => [i, i + 5, i + 6, i, i + 6, i + 1]))));
    document.createScene().addChild(document.createNode().setMesh(document.createMesh().addPrimitive(primitive)));
    return document;
}

await MeshoptEncoder.ready;
const io = new NodeIO()
    .registerExtensions(ALL_EXTENSIONS)
    .registerDependencies({ 'draco3d.encoder': await draco3d.createEncoderModule(), 'meshopt.encoder': MeshoptEncoder });
await io.write('saddle-draco.glb', await saddle().transform(draco()));
await io.write('saddle-draco-sequential.glb', await saddle().transform(draco({ method: 'sequential' })));
await io.write('saddle-meshopt.glb', await saddle().transform(meshopt({ encoder: MeshoptEncoder, level: 'high' })));

// The top half is opaque orange, and the bottom half is translucent blue.
const texels = Array.from({ length: 256 }, (_, i) => (i < 128 ? [230, 120, 20, 255] : [20, 60, 200, 128]));
const image = () => sharp(Buffer.from(texels.flat()), { raw: { width: 16, height: 16, channels: 4 } });
await image().webp({ lossless: true }).toFile('halves-lossless.webp');
await image().webp({ quality: 95 }).toFile('halves-lossy.webp');
