package spindrift.actors.gltf;

import java.util.List;
import java.util.Optional;
import spindrift.actors.gltf.ExtensionsJson.IorJson;
import spindrift.actors.gltf.ExtensionsJson.SpecularGlossinessJson;
import spindrift.actors.gltf.ExtensionsJson.SpecularJson;
import spindrift.actors.gltf.GltfJson.MaterialJson;
import spindrift.actors.gltf.GltfJson.MetallicRoughnessJson;
import spindrift.actors.gltf.GltfJson.TextureInfoJson;
import spindrift.actors.model.SurfaceShading.Workflow;
import spindrift.core.math.Rgb;

/** A material's colour and specular reflection, from whichever of glTF's three shading models it uses. */
record BaseLayer(
        Workflow workflow,
        Rgb colour,
        double alpha,
        double metallic,
        double roughness,
        Rgb reflectance,
        Optional<TextureInfoJson> colourMap,
        Optional<TextureInfoJson> roughnessMap) {
    private static final float DEFAULT_IOR = 1.5f;

    private static final MetallicRoughnessJson DEFAULT_PBR = new MetallicRoughnessJson(
            List.of(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

    static BaseLayer of(MaterialJson json, UnusedParts unused) {
        boolean unlit = json.extensions().flatMap(ExtensionsJson::unlit).isPresent();
        Optional<SpecularGlossinessJson> glossy = json.extensions().flatMap(ExtensionsJson::specularGlossiness);
        if (glossy.isPresent() && !unlit) {
            return specularGlossiness(glossy.get(), unused);
        }
        MetallicRoughnessJson pbr = json.pbrMetallicRoughness().orElse(DEFAULT_PBR);
        double[] colour = unused.colour("baseColorFactor", pbr.baseColorFactor(), 1);
        return new BaseLayer(
                unlit ? Workflow.UNLIT : Workflow.METALLIC_ROUGHNESS,
                rgb(colour),
                colour[3],
                unused.clamped("metallicFactor", pbr.metallicFactor().orElse(1f), 1),
                unused.clamped("roughnessFactor", pbr.roughnessFactor().orElse(1f), 1),
                dielectricReflectance(json, unused),
                pbr.baseColorTexture(),
                pbr.metallicRoughnessTexture().filter(map -> !unlit));
    }

    private static BaseLayer specularGlossiness(SpecularGlossinessJson json, UnusedParts unused) {
        double[] diffuse = unused.colour("diffuseFactor", json.diffuseFactor(), 1);
        return new BaseLayer(
                Workflow.SPECULAR_GLOSSINESS,
                rgb(diffuse),
                diffuse[3],
                0,
                1 - unused.clamped("glossinessFactor", json.glossinessFactor().orElse(1f), 1),
                rgb(unused.colour("specularFactor", json.specularFactor(), 1)),
                json.diffuseTexture(),
                json.specularGlossinessTexture());
    }

    /** Returns Fresnel's reflectance for the index of refraction, scaled as KHR_materials_specular specifies. */
    private static Rgb dielectricReflectance(MaterialJson json, UnusedParts unused) {
        float given = json.extensions()
                .flatMap(ExtensionsJson::ior)
                .flatMap(IorJson::ior)
                .orElse(DEFAULT_IOR);
        double ior = unused.clamped("ior", given, Float.MAX_VALUE);
        double fresnel = (ior - 1) * (ior - 1) / ((ior + 1) * (ior + 1));
        Optional<SpecularJson> specular = json.extensions().flatMap(ExtensionsJson::specular);
        if (specular.flatMap(maps -> maps.specularTexture().or(maps::specularColorTexture))
                .isPresent()) {
            unused.add("the textures of " + GltfExtensions.SPECULAR);
        }
        List<Float> factors = specular.map(SpecularJson::specularColorFactor).orElse(List.of());
        double[] tinted = unused.vector("specularColorFactor", factors, 1, 1, 1);
        for (int channel = 0; channel < tinted.length; channel++) {
            tinted[channel] = Math.min(Math.max(fresnel * tinted[channel], 0), 1);
        }
        float strength = specular.flatMap(SpecularJson::specularFactor).orElse(1f);
        return rgb(tinted).times(unused.clamped("specularFactor", strength, 1));
    }

    private static Rgb rgb(double[] channels) {
        return new Rgb(channels[0], channels[1], channels[2]);
    }
}
