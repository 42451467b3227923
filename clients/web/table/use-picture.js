import { useEffect, useState } from "../vendor/hooks.js";
import { useTable } from "./context.js";

/** The latest picture to have arrived. @param {string | null} name */
function useArrived(name) {
  const { seat } = useTable();
  const [arrived, setArrived] = useState(/** @type {{name: string, url: string} | null} */ (null));
  useEffect(() => {
    if (!name) return setArrived(null);
    let wanted = true;
    seat.pictures.fetch(name).then((url) => wanted && url && setArrived({ name, url }));
    return () => void (wanted = false);
  }, [name, seat.online]);
  return name ? arrived : null;
}

/** A blob: URL, once the picture is here. @param {string | null} name */
export function usePicture(name) {
  const arrived = useArrived(name);
  return arrived?.name === name ? arrived.url : undefined;
}

/** A player's background changes with every stroke of fog: the last stands until the next is here, and is then let go. @param {string | null} name */
export function useBackground(name) {
  const { seat } = useTable();
  const arrived = useArrived(name);
  useEffect(() => void seat.pictures.keepBackground(arrived?.name), [arrived?.name]);
  return arrived?.url;
}
