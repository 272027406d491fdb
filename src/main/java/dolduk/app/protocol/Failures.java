package dolduk.app.protocol;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.UserError;
import dolduk.game.ProgramException;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.jspecify.annotations.Nullable;

/** Turns an exception from a request into an error response. */
public final class Failures {
    private Failures() {}

    public static ResponseError of(Throwable thrown) {
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            if (cause instanceof ResponseErrorException worded) {
                return worded.getResponseError();
            } else if (cause instanceof UserError mistake) {
                return failed(mistake.problem());
            } else if (cause instanceof ProgramException faulty) {
                return failed(Problem.of(faulty.diagnostics().stream()
                        .filter(each -> each.severity() == Diagnostic.Severity.ERROR)
                        .findFirst()
                        .orElseThrow()));
            } else if (cause instanceof UnsupportedOperationException) {
                return new ResponseError(
                        ResponseErrorCode.MethodNotFound, tr("Dolduk does not support this request"), null);
            }
        }
        return new ResponseError(ResponseErrorCode.InternalError, tr("this is a fault in Dolduk: {0}", thrown), null);
    }

    public static String describe(Throwable thrown) {
        return of(thrown).getMessage();
    }

    /** Returns an argument that the protocol requires, and throws {@link UserError} if the request lacks it. */
    public static <T> T required(@Nullable T value, String name) {
        if (value == null) {
            throw new UserError(tr("the request has no {0}", name), "");
        }
        return value;
    }

    private static ResponseError failed(Problem problem) {
        String hint = problem.hint().isEmpty() ? "" : " (" + problem.hint() + ")";
        return new ResponseError(ResponseErrorCode.RequestFailed, problem.summary() + hint, null);
    }
}
