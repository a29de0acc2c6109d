// The one script that a page needs.
import { TopicaryView as Defined } from "./element.js";

// A second copy of this script leaves the first in charge.
if (!customElements.get("topicary-view")) customElements.define("topicary-view", Defined);

export const TopicaryView = customElements.get("topicary-view");
