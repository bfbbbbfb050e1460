import { loopsOfPlan } from '../plan/loops';
import type { Point } from '../plan/plan';
import type { Corner, Face } from './faces';
import type { Room } from './rooms';
import { type Piece, piecesOf } from './triangulate';

function facesOfSide(room: Room, side: 'Floor' | 'Ceiling', pieces: readonly Piece[]): Face[] {
  const { sector, isDarkForces } = room;
  const isFloor = side === 'Floor';
  const { Index = -1, Offset = [], Angle = 0 } = sector[side]?.Texture ?? {};
  const [offsetX = 0, offsetZ = 0] = Offset;
  const turn = isDarkForces ? 0 : (Angle * Math.PI) / 180;
  const heightAt = isFloor ? room.floor : room.ceiling;
  const cornerAt = (point: Point): Corner => {
    const east = point[0] - offsetX;
    const north = point[1] - offsetZ;
    return {
      position: [point[0], heightAt(point), point[1]],
      onTexture: [north * Math.sin(turn) - east * Math.cos(turn), north * Math.cos(turn) + east * Math.sin(turn)],
    };
  };
  return pieces.map((piece) => ({
    texture: isFloor && sector.Flags?.Pit ? 'sky' : Index,
    use: 'flat',
    light: sector.Lighting?.Ambient ?? 0,
    shade: isFloor ? 1 : 0.6,
    corners: (isFloor ? piece : piece.toReversed()).map(cornerAt),
  }));
}

/** A sector's floor, and its ceiling unless that is the sky. */
export function flatsOf(room: Room): Face[] {
  const pieces = piecesOf(loopsOfPlan(room.plan));
  const floor = facesOfSide(room, 'Floor', pieces);
  return room.sector.Flags?.Exterior ? floor : floor.concat(facesOfSide(room, 'Ceiling', pieces));
}
