package spindrift.script.load;

import java.util.Set;
import java.util.regex.Pattern;
import org.codehaus.groovy.ast.ClassCodeExpressionTransformer;
import org.codehaus.groovy.ast.ClassHelper;
import org.codehaus.groovy.ast.ClassNode;
import org.codehaus.groovy.ast.expr.ArgumentListExpression;
import org.codehaus.groovy.ast.expr.BinaryExpression;
import org.codehaus.groovy.ast.expr.ClassExpression;
import org.codehaus.groovy.ast.expr.ClosureExpression;
import org.codehaus.groovy.ast.expr.ConstructorCallExpression;
import org.codehaus.groovy.ast.expr.Expression;
import org.codehaus.groovy.ast.expr.MethodCall;
import org.codehaus.groovy.ast.expr.MethodCallExpression;
import org.codehaus.groovy.ast.expr.PropertyExpression;
import org.codehaus.groovy.ast.expr.SpreadExpression;
import org.codehaus.groovy.ast.expr.StaticMethodCallExpression;
import org.codehaus.groovy.ast.expr.VariableExpression;
import org.codehaus.groovy.classgen.GeneratorContext;
import org.codehaus.groovy.control.CompilePhase;
import org.codehaus.groovy.control.SourceUnit;
import org.codehaus.groovy.control.customizers.CompilationCustomizer;
import org.codehaus.groovy.syntax.Types;
import org.jspecify.annotations.Nullable;
import spindrift.script.words.ScriptReads;

/** A compiler pass that reports plain Groovy reads, such as {@code new File(name).text}, to {@link ScriptReads}. */
final class ReadTracing extends CompilationCustomizer {
    /** Groovy and JDK methods that read the file that is their receiver or first argument. */
    private static final Pattern READING_METHODS =
            Pattern.compile("read.*|parse|load|evaluate|run|lines|getText|getBytes"
                    + "|eachLine|splitEachLine|filterLine|eachByte|eachObject|(with|new).*(Reader|InputStream)");

    private static final Set<String> READING_PROPERTIES = Set.of("text", "bytes");
    private static final Set<String> OPENED_BY_NAME = Set.of(
            "java.io.FileReader", "java.io.FileInputStream", "java.io.RandomAccessFile", "java.util.zip.ZipFile");

    ReadTracing() {
        super(CompilePhase.CANONICALIZATION);
    }

    @Override
    public void call(SourceUnit source, GeneratorContext context, ClassNode type) {
        new Tracer(source).visitClass(type);
    }

    private static final class Tracer extends ClassCodeExpressionTransformer {
        private final SourceUnit source;

        Tracer(SourceUnit source) {
            this.source = source;
        }

        @Override
        protected SourceUnit getSourceUnit() {
            return source;
        }

        @Override
        public @Nullable Expression transform(@Nullable Expression expression) {
            if (expression instanceof ClosureExpression closure) {
                closure.getCode().visit(this);
                return closure;
            }
            if (expression instanceof BinaryExpression assignment
                    && assignment.getOperation().isA(Types.ASSIGNMENT_OPERATOR)) {
                assignment.setRightExpression(transform(assignment.getRightExpression()));
                return assignment;
            }
            Expression result = super.transform(expression);
            if (result instanceof PropertyExpression property
                    && READING_PROPERTIES.contains(String.valueOf(property.getPropertyAsString()))) {
                property.setObjectExpression(traced(property.getObjectExpression(), "file"));
            } else if (result instanceof ConstructorCallExpression call) {
                traceConstructor(call);
            } else if (result instanceof MethodCall call
                    && READING_METHODS
                            .matcher(String.valueOf(call.getMethodAsString()))
                            .matches()) {
                traceFirstArgument(call, "file");
                if (call instanceof MethodCallExpression onObject) {
                    onObject.setObjectExpression(traced(onObject.getObjectExpression(), "file"));
                }
            }
            return result;
        }

        private static void traceConstructor(ConstructorCallExpression call) {
            if (OPENED_BY_NAME.contains(call.getType().getName())) {
                traceFirstArgument(call, "fileOrName");
            } else if (call.getType().getName().equals("java.util.Scanner")) {
                traceFirstArgument(call, "file");
            }
        }

        private static void traceFirstArgument(MethodCall call, String method) {
            if (call.getArguments() instanceof ArgumentListExpression list
                    && !list.getExpressions().isEmpty()) {
                list.getExpressions().set(0, traced(list.getExpression(0), method));
            }
        }

        private static Expression traced(Expression value, String method) {
            if (value instanceof ClassExpression
                    || value instanceof ClosureExpression
                    || value instanceof SpreadExpression
                    || (value instanceof VariableExpression variable
                            && (variable.isThisExpression() || variable.isSuperExpression()))) {
                return value;
            }
            Expression call = new StaticMethodCallExpression(
                    ClassHelper.make(ScriptReads.class), method, new ArgumentListExpression(value));
            call.setSourcePosition(value);
            return call;
        }
    }
}
