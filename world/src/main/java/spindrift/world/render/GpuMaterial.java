package spindrift.world.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import spindrift.actors.model.Material;
import spindrift.actors.model.SurfaceShading;
import spindrift.actors.model.SurfaceShading.Workflow;
import spindrift.actors.model.TextureImage;
import spindrift.actors.model.Transparency;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;

/** A material on the device: the uniforms and variant of model_material.glsl. */
final class GpuMaterial implements Uniforms {
    private static final TextureImage WHITE = new TextureImage(1, 1, new byte[] {-1, -1, -1, -1});

    /** One of the shader's maps, with the variant that reads it. */
    private record MapSlot(String sampler, String variant, Optional<TextureImage> image, Format format) {}

    private static final String FULL = "FULL_MATERIAL";

    final Material source;

    private final List<MapSlot> slots;
    private final List<Texture> textures = new ArrayList<>();
    private final String variant;
    private final boolean cutOut;

    GpuMaterial(ModelUploads uploads, Material source, boolean hasTangents) {
        this.source = source;
        Material.Maps maps = source.maps();
        boolean glossiness = source.shading().workflow() == Workflow.SPECULAR_GLOSSINESS;
        slots = List.of(
                new MapSlot("colourMap", "COLOUR_MAP", maps.colour(), Format.SRGB8_ALPHA8),
                new MapSlot("normalMap", "NORMAL_MAP", maps.normal(), Format.RGBA8),
                new MapSlot(
                        "roughnessMap",
                        "ROUGHNESS_MAP",
                        maps.metalRoughness(),
                        glossiness ? Format.SRGB8_ALPHA8 : Format.RGBA8),
                new MapSlot("emissiveMap", "EMISSIVE_MAP", maps.emissive(), Format.SRGB8_ALPHA8),
                new MapSlot("occlusionMap", FULL, maps.occlusion(), Format.RGBA8),
                new MapSlot("transmissionMap", FULL, maps.transmission(), Format.RGBA8));
        slots.forEach(slot -> textures.add(uploads.texture(slot.image.orElse(WHITE), slot.format)));
        String names = slots.stream()
                .filter(slot -> slot.image.isPresent())
                .map(MapSlot::variant)
                .collect(Collectors.joining(" "));
        cutOut = source.alphaCutoff() > 0 || source.transparency().isSeeThrough();
        variant = (glossiness || hasTangents || names.contains(FULL) ? FULL : names) + (cutOut ? " CUTOUT" : "");
    }

    /** Returns its maps, in the order of their attributes in model_attributes.glsl. */
    List<Optional<TextureImage>> images() {
        return slots.stream().map(MapSlot::image).toList();
    }

    String variant() {
        return variant;
    }

    /** Returns the variant for a pass that writes only depth. */
    String depthVariant() {
        return cutOut ? variant : Program.PLAIN;
    }

    @Override
    public void applyTo(Program program) {
        for (int i = 0; i < slots.size(); i++) {
            program.set(slots.get(i).sampler, textures.get(i));
        }
        SurfaceShading shading = source.shading();
        Transparency transparency = source.transparency();
        program.declaredBy("world/model.frag")
                .set(
                        "baseColour",
                        source.colour().r(),
                        source.colour().g(),
                        source.colour().b(),
                        transparency.alpha())
                .set("roughnessMetallicFactors", source.roughness(), source.metallic())
                .set("dielectricReflectance", shading.reflectance())
                .set("emissive", source.emissive())
                .set("alphaCutoff", source.alphaCutoff())
                .set("blendsAlpha", transparency.blended() ? 1 : 0)
                .set("usesGlossiness", shading.workflow() == Workflow.SPECULAR_GLOSSINESS ? 1 : 0)
                .set("unlit", shading.workflow() == Workflow.UNLIT ? 1 : 0)
                .set("normalScale", source.maps().normal().isPresent() ? shading.normalScale() : 0)
                .set("occlusionStrength", shading.occlusionStrength())
                .set("translucency", shading.translucency())
                .set("transmission", transparency.transmission())
                .set("transmissionTint", transparency.tint());
    }
}
