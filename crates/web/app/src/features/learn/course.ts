import { api, call, type Schema } from '../../api/client';
import { asSolver } from '../../person/solver';

export type Course = Schema<'Course'>;
export type Lesson = Schema<'Lesson'>;

export function fetchCourse(army: string): Promise<Course> {
  return call(api.GET('/api/lessons/{army}', { params: { path: { army } }, headers: asSolver() }));
}

export const solvedIn = ({ exercises }: Lesson): number => exercises.filter(({ score }) => score).length;
export const isDone = (lesson: Lesson): boolean => solvedIn(lesson) === lesson.exercises.length;
