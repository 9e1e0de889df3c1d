package spindrift.engine.gl;

/** A group of values that a GLSL include declares, for any program that uses that include. */
public interface Uniforms {
    void applyTo(Program program);

    default Uniforms and(Uniforms others) {
        return program -> program.with(this).with(others);
    }
}
