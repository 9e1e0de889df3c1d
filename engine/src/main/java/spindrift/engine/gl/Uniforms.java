package spindrift.engine.gl;

/** A group of uniform values, usually those of one GLSL include, that can be set on any program that uses them. */
public interface Uniforms {
    void applyTo(Program program);

    default Uniforms and(Uniforms others) {
        return program -> program.with(this).with(others);
    }
}
