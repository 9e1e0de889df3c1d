package spindrift.world.render;

import java.util.List;
import spindrift.actors.model.Model;
import spindrift.actors.model.SkinnedBounds;
import spindrift.actors.model.Submesh;
import spindrift.engine.gl.GlScope;

/** A model on the device. */
final class GpuModel {
    final Model model;
    final SkinnedBounds extent;
    final List<GpuPrimitive> parts;

    GpuModel(GlScope scope, Model model) {
        this.model = model;
        List<Submesh> submeshes = model.submeshes().stream()
                .filter(submesh -> submesh.mesh().indices().length > 0)
                .toList();
        extent = new SkinnedBounds(submeshes);
        ModelUploads uploads = new ModelUploads(scope);
        parts = submeshes.stream()
                .map(submesh -> new GpuPrimitive(scope, uploads, submesh))
                .toList();
    }
}
