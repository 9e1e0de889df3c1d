package spindrift.script.load;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.codehaus.groovy.ast.ASTNode;
import org.codehaus.groovy.ast.ClassCodeVisitorSupport;
import org.codehaus.groovy.ast.ClassNode;
import org.codehaus.groovy.ast.expr.ConstantExpression;
import org.codehaus.groovy.ast.stmt.ExpressionStatement;
import org.codehaus.groovy.classgen.GeneratorContext;
import org.codehaus.groovy.control.CompilePhase;
import org.codehaus.groovy.control.SourceUnit;
import org.codehaus.groovy.control.customizers.CompilationCustomizer;

/** A compiler pass that rejects valid Groovy which almost certainly does not do what its author meant. */
final class GroovyPitfallCheck extends CompilationCustomizer {
    private static final Pattern OCTAL = Pattern.compile("-?\\s*0+([1-9]\\d+)(?![\\d.]*\\.\\d)");

    GroovyPitfallCheck() {
        super(CompilePhase.CONVERSION);
    }

    @Override
    public void call(SourceUnit source, GeneratorContext context, ClassNode type) {
        new Finder(source).visitClass(type);
    }

    private static final class Finder extends ClassCodeVisitorSupport {
        private final SourceUnit source;
        private final List<String> lines;

        Finder(SourceUnit source) {
            this.source = source;
            try (BufferedReader reader = new BufferedReader(source.getSource().getReader())) {
                lines = reader.lines().toList();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        protected SourceUnit getSourceUnit() {
            return source;
        }

        /** Rejects octal literals: a bearing written 045 would be 37. */
        @Override
        public void visitConstantExpression(ConstantExpression constant) {
            if (constant.getValue() instanceof Integer && constant.getLineNumber() > 0) {
                Matcher octal = OCTAL.matcher(textFrom(constant));
                if (octal.lookingAt()) {
                    addError(
                            "Groovy reads a number with a leading zero as octal, so " + octal.group() + " would be "
                                    + constant.getValue() + ". Leave out the zero.",
                            constant);
                }
            }
        }

        /** Rejects statement labels: Groovy reads {@code clouds: 0.9} as a label and a number, which does nothing. */
        @Override
        public void visitExpressionStatement(ExpressionStatement statement) {
            List<String> labels = statement.getStatementLabels();
            if (labels != null && !labels.isEmpty()) {
                addError(
                        "Groovy would ignore '" + labels.get(0) + ":' here. If it is a word, leave out the colon. If it"
                                + " continues the line above, end that line with a comma.",
                        statement);
            }
            super.visitExpressionStatement(statement);
        }

        private String textFrom(ASTNode node) {
            String line = lines.get(node.getLineNumber() - 1);
            int column = Math.min(node.getColumnNumber() - 1, line.codePointCount(0, line.length()));
            return line.substring(line.offsetByCodePoints(0, column));
        }
    }
}
