package dolduk.app.web.page;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import java.io.IOException;

/** A tab of any browser that the tests can drive. */
interface Tab {
    void open(String address) throws IOException;

    /** Returns the value of an expression, which is awaited if it is a promise. */
    JsonElement evaluate(String script) throws IOException;

    /** Clicks the middle of the first element that the selector matches, with a real pointer event. */
    void click(String selector) throws IOException;

    /** Waits until the expression is true. */
    default void await(String condition) throws IOException {
        evaluate("""
                new Promise((done, fail) => {
                  const end = Date.now() + 45_000;
                  const look = () => (%s) ? done(true) : Date.now() > end ? fail(new Error('never true: ' + document.body.innerText.slice(0, 1500))) : setTimeout(look, 15);
                  look();
                })""".formatted(condition));
    }

    /** Scrolls to the first element that the selector matches, and returns the coordinates of its middle. */
    default double[] middleOf(String selector) throws IOException {
        String script = """
                (e => {
                  e.scrollIntoView({block: 'nearest'});
                  const box = e.getBoundingClientRect();
                  return [box.x + box.width / 2, box.y + box.height / 2];
                })(document.querySelector(%s))""";
        Gson gson = new Gson();
        return gson.fromJson(evaluate(script.formatted(gson.toJson(selector))), double[].class);
    }
}
